from django.urls import path

from classroom.demo import views

app_name = "demo"
urlpatterns = [path("teach/school/demo/", views.manage, name="manage")]
