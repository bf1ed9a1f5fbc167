from tests.support.servers import ROOT

SITE = (ROOT / "config/deploy/compose.yaml").read_text().partition("x-site:")[2].partition("\nservices:")[0]


def test_every_setting_in_the_env_file_reaches_the_site_but_the_data_stays_in_its_volume():
    assert "\n  env_file: .env\n" in SITE
    assert "BEARGAMES_ALLOWED_HOSTS: web,${BEARGAMES_ALLOWED_HOSTS:-}\n" in SITE
    assert "BEARGAMES_DATA_DIR: /data\n" in SITE
