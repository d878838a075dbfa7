from django.urls import include, path

from dictionary.lists.views import (
    arranging,
    browsing,
    editing,
    files,
    importing,
    managing,
    page,
    table,
)

_one_list = [
    path("", page.detail, name="detail"),
    path("export/", browsing.export, name="export"),
    path("library/", browsing.library, name="library"),
    path("library/<int:category_id>/", managing.copy_category, name="copy_category"),
    path("settings/", managing.settings, name="settings"),
    path("allow/", managing.allow, name="allow"),
    path("duplicate/", managing.duplicate, name="duplicate"),
    path("delete/", managing.delete, name="delete"),
    path("restore/", managing.restore, name="restore"),
    path("categories/", editing.add_categories, name="add_categories"),
    path("categories/<int:category_id>/", editing.category, name="category"),
    path("categories/<int:category_id>/words/", editing.add_words, name="add_words"),
    path("words/<int:entry_id>/", editing.word, name="word"),
    path("words/<int:entry_id>/accept/", editing.accept, name="accept"),
    path("words/<int:entry_id>/sense/", table.sense, name="sense"),
    path("words/<int:entry_id>/move/", arranging.move_word, name="move_word"),
    path("words/<int:entry_id>/media/", files.word_media, name="word_media"),
    path("categories/<int:category_id>/move/", arranging.move_category, name="move_category"),
    path("categories/<int:category_id>/sort/", arranging.sort, name="sort"),
    path("cells/", table.cells, name="cells"),
    path("languages/", table.languages, name="languages"),
    path("media/", files.named_media, name="named_media"),
    path("file/", files.download, name="download"),
    path("accept/", editing.accept_all, name="accept_all"),
    path("undo/<int:removal_id>/", editing.undo, name="undo"),
]

app_name = "lists"
urlpatterns = [
    path("teach/lists/", browsing.index, name="index"),
    path("teach/lists/new/", importing.new, name="new"),
    path("teach/lists/pasted/", importing.pasted, name="pasted"),
    path("teach/lists/open/", files.open_file, name="open"),
    path("teach/lists/pictures/", browsing.pictures, name="pictures"),
    path("teach/lists/<int:list_id>/", include(_one_list)),
]
