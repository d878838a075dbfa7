from django.urls import include, path

from classroom.accounts import urls as accounts
from classroom.office import urls as office
from classroom.play.media import media

urlpatterns = [
    # The busiest first: each route tried costs time.
    path("", include("classroom.play.urls")),
    path("", include("classroom.operations.urls")),
    path("", include("classroom.races.urls")),
    path("media/<slug:address>/", media, name="media"),
    path("", include("classroom.site.urls")),
    path("", include(([*accounts.urlpatterns, *office.school_pages], accounts.app_name))),
    path("", include("classroom.classes.urls")),
    path("", include("classroom.assignments.urls")),
    path("", include("classroom.daily.urls")),
    path("", include("classroom.units.urls")),
    path("", include("classroom.progress.urls")),
    path("", include("classroom.growth.urls")),
    path("", include("classroom.wordrequests.urls")),
    path("", include("classroom.lesson.urls")),
    path("", include(office)),
    path("", include("classroom.demo.urls")),
    path("", include("games.urls")),
    path("", include("dictionary.lists.urls")),
    path("", include("dictionary.words.urls")),
]

handler400 = "classroom.operations.errors.bad_request"
handler403 = "classroom.operations.errors.forbidden"
handler404 = "classroom.operations.errors.not_found"
handler500 = "classroom.operations.errors.server_error"
