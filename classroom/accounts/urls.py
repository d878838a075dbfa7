from django.urls import path
from django.views import View

from classroom.accounts.views import invitation, signin

app_name = "accounts"
urlpatterns = [
    path("signin/", signin.signin, name="signin"),
    path("signout/", signin.signout, name="signout"),
    path("invite/<str:token>/", invitation.invitation, name="invitation"),
    path("teach/account/", View.as_view(), name="account"),
    path("teach/school/", View.as_view(), name="school"),
]
