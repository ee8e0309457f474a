from django.urls import path

from gamehub.hub import home, my_data, signing_in
from gamehub.hub.club import page, profiles, transfer

app_name = "hub"
urlpatterns = [
    path("", home.home, name="home"),
    path("me/sign-in/", signing_in.sign_in, name="sign-in"),
    path("me/recover/", signing_in.recover, name="recover"),
    path("me/restore/<slug:key>/", signing_in.restore, name="restore"),
    path("me/data/", my_data.download, name="my-data"),
    path("clubs/<uuid:club_id>/", page.club_page, name="club"),
    path("clubs/<uuid:club_id>/profiles/", profiles.shared_profiles, name="club-profiles"),
    path("clubs/<uuid:club_id>/profiles/change/", profiles.change, name="change-club-profiles"),
    path("clubs/<uuid:club_id>/export/", transfer.export, name="export-club"),
    path("clubs/<uuid:club_id>/import/", transfer.import_file, name="import-club"),
]
