from django.urls import path

from gamehub.hub.evidence import views

app_name = "evidence"
urlpatterns = [
    path("", views.club_evidence, name="club"),
    path("<slug:slug>/", views.rule_evidence, name="rule"),
]
