from django.urls import path

from gamehub.players import views

app_name = "players"
urlpatterns = [
    path("me/", views.me, name="me"),
    path("me/restore/<slug:key>/", views.restore, name="restore"),
]
