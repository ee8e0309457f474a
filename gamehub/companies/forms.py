from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy
from pydantic import ValidationError

from gamehub.web.validation import explain
from rules.companies import Company as Document
from rules.registry import GAMES


class NewCompanyForm(forms.Form):
    game = forms.ChoiceField(
        choices=lambda: [(game.slug, game.name) for game in GAMES.values()],
        initial=lambda: next(iter(GAMES)),
    )
    name = forms.CharField(label=gettext_lazy("Name"), required=False, max_length=120)

    document: Document

    def clean(self) -> dict[str, Any]:
        if not self.errors:
            game = GAMES[self.cleaned_data["game"]]
            name = self.cleaned_data["name"] or gettext("Untitled list")
            try:
                self.document = game.company_model(game=game.slug, name=name)
            except ValidationError as error:
                self.add_error("name", explain(error.errors()[0]))
        return self.cleaned_data
