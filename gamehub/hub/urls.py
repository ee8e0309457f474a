from django.urls import path

from gamehub.hub import home

app_name = "hub"
urlpatterns = [
    path("", home.home, name="home"),
]
