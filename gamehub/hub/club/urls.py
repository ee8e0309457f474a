from django.urls import path

from gamehub.hub.club import options, page, profiles, transfer

urlpatterns = [
    path("", page.club_page, name="club"),
    path("options/<slug:game>/", options.options_page, name="club-options"),
    path("options/<slug:game>/save/", options.save, name="save-club-options"),
    path("options/<slug:game>/rules/<slug:slug>/", options.cited_rule, name="club-options-rule"),
    path("profiles/", profiles.shared_profiles, name="club-profiles"),
    path("profiles/change/", profiles.change, name="change-club-profiles"),
    path("export/", transfer.export, name="export-club"),
    path("import/", transfer.import_file, name="import-club"),
]
