from django.urls import path

from classroom.site import views

urlpatterns = [
    path("", views.home, name="home"),
    path("about/", views.about, name="about"),
    path("preferences/", views.preferences, name="preferences"),
]
