from games.forms.bear_game import BearGameForm
from games.forms.bear_rush import BearRushForm
from games.forms.settings import SettingsForm

SETTINGS_FORMS: dict[str, type[SettingsForm]] = {form.game: form for form in (BearRushForm, BearGameForm)}
