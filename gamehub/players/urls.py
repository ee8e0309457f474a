from django.urls import include, path

from gamehub.players import club_views, views

_club = [
    path("use/", club_views.use_rules, name="use-club"),
    path("set-aside/", club_views.set_aside, name="set-club-aside"),
    path("members/", club_views.members, name="members"),
    path("members/<int:membership_id>/", club_views.change_member, name="change-member"),
    path("leave/", club_views.leave, name="leave-club"),
    path("invitation/", club_views.change_invitation, name="change-invitation"),
    path("settings/", club_views.settings, name="club-settings"),
    path("delete/", club_views.dissolve, name="delete-club"),
]

app_name = "players"
urlpatterns = [
    path("me/", views.me, name="me"),
    path("me/account/", views.new_account, name="new-account"),
    path("me/password/", views.change_password, name="change-password"),
    path("me/link/", views.renew_restore_link, name="renew-restore-link"),
    path("me/sign-out/", views.sign_out, name="sign-out"),
    path("me/delete/", views.delete_account, name="delete-account"),
    path("clubs/new/", club_views.found, name="found-club"),
    path("clubs/join/<slug:key>/", club_views.join, name="join-club"),
    path("clubs/stop-visiting/", club_views.stop_visiting, name="stop-visiting"),
    path("clubs/<uuid:club_id>/", include(_club)),
]
