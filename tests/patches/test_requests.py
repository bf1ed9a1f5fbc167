from io import BytesIO

import pytest
from django.http.multipartparser import MultiPartParserError

from config.patches.requests import Handler, guard_admin


def post(content_type, body):
    headers = [(b"content-type", content_type), (b"content-length", b"%d" % len(body))]
    request, _ = Handler().create_request({"method": "POST", "path": "/", "headers": headers}, BytesIO(body))
    return request.POST


@pytest.mark.parametrize("codec", [b"utf-7", b"hex", b"undefined"])
def test_a_form_is_read_as_utf_8_whatever_codec_it_names(codec):
    assert post(b"application/x-www-form-urlencoded; charset=" + codec, "name=Iñigo".encode())["name"] == "Iñigo"


def test_a_part_that_names_an_unknown_codec_is_a_malformed_form():
    body = b"--B\r\nContent-Disposition: form-data; name=a\r\n\r\nAnn\r\n--B--\r\n"
    assert post(b"multipart/form-data; boundary=B", body)["a"] == "Ann"
    with pytest.raises(MultiPartParserError):
        post(b"multipart/form-data; boundary=B; name*=nonsense''%41", body)


def test_the_admin_still_trips_on_an_empty_field_name_without_its_guard(admin_client, settings):
    guard = f"{guard_admin.__module__}.{guard_admin.__name__}"
    settings.MIDDLEWARE = [name for name in settings.MIDDLEWARE if name != guard]
    admin_client.raise_request_exception = False
    assert admin_client.get("/admin/auth/group/1/change/?_to_field=").status_code == 500
