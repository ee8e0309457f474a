"""Who else can read a list."""

from uuid import UUID

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django_htmx.http import trigger_client_event

from gamehub.companies import editing
from gamehub.companies.access import owned_company
from gamehub.companies.models import Company
from gamehub.players.clubs import current_club
from gamehub.players.models import Club


def share(request: HttpRequest, company_id: UUID) -> HttpResponse:
    company, club = owned_company(request, company_id), current_club(request)
    if request.method == "POST":
        _apply(request.POST.get("action"), company, club)
        company.refresh_from_db()
    response = render(request, "companies/share.html", {"company": company, "club": club})
    return trigger_client_event(response, "company:changed")


def _apply(action: str | None, company: Company, club: Club | None) -> None:
    match action:
        case "link":
            editing.make_link(company)
        case "revoke":
            editing.revoke_link(company)
        case "club":
            editing.share_with(company, club=club)
        case "no-club":
            editing.share_with(company, club=None)
        case _:
            raise BadRequest("unknown action")
