from django.urls import path
from django.views import View

app_name = "accounts"
urlpatterns = [
    path("signin/", View.as_view(), name="signin"),
    path("signout/", View.as_view(), name="signout"),
    path("teach/account/", View.as_view(), name="account"),
    path("teach/school/", View.as_view(), name="school"),
]
