from django.urls import path

from gamehub.rulebook.views import browsing, entries, paper, search, sight

app_name = "rulebook"
# A fixed word after "rules/" must also be in `editing.RESERVED_SLUGS`.
urlpatterns = [
    path("rules/", search.search_page, name="search"),
    path("rules/filters/", search.filters, name="filters"),
    path("rules/find/", search.find, name="find"),
    path("rules/browse/<slug:game>/", browsing.game, name="game"),
    path("rules/browse/<slug:game>/<slug:faction>/", browsing.faction, name="faction"),
    path("rules/chance/<int:difficulty>/", entries.chance, name="chance"),
    path("rules/changes/", browsing.changes, name="changes"),
    path("rules/favourites/", browsing.favourites, name="favourites"),
    path("rules/print/", paper.paper, name="print"),
    path("rules/sight/", sight.sight, name="sight"),
    path("rules/<slug:slug>/", entries.entry, name="entry"),
    path("rules/<slug:slug>/star/", entries.star, name="star"),
]
