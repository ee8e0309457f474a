from django.urls import path

from gamehub.rulebook.editor.views import history, writing

app_name = "editor"
urlpatterns = [
    path("rules/", history.rules, name="rules"),
    path("rules/<slug:slug>/", history.history, name="history"),
    path("rules/<slug:slug>/edit/", writing.edit, name="edit"),
    path("rules/<slug:slug>/go-back/", history.go_back, name="go-back"),
    path("rules/<slug:slug>/restore/<uuid:revision_id>/", history.restore, name="restore"),
    path("new-rule/", writing.new, name="new"),
    path("new-rule/parts/<slug:kind>/", writing.part, name="part"),
    path("import-rules/", writing.import_cards, name="import"),
]
