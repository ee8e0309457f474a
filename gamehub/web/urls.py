from django.conf import settings
from django.urls import path
from django.views.i18n import set_language

from gamehub.web import views

app_name = "web"
urlpatterns = [
    path("healthz", views.health, name="health"),
    path(f"icons-{settings.ASSETS_FINGERPRINT}.svg", views.icons, name="icons"),
    path("language/", set_language, name="language"),
    path("preferences/", views.preferences, name="preferences"),
]
