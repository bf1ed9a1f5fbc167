from games.forms.actions import ActionForm, TokenField


class NewCodeForm(ActionForm):
    replacing = TokenField()  # the code that the page showed
