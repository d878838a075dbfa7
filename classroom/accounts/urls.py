from django.urls import path

from classroom.accounts.views import account, invitation, school, signin

app_name = "accounts"
urlpatterns = [
    path("signin/", signin.signin, name="signin"),
    path("signout/", signin.signout, name="signout"),
    path("invite/<str:token>/", invitation.invitation, name="invitation"),
    path("teach/account/", account.account, name="account"),
    path("teach/school/", school.school, name="school"),
    path("teach/school/log/", school.log, name="log"),
    path("teach/school/links/", school.invite, name="invite"),
    path("teach/school/links/<int:invitation_id>/withdraw/", school.withdraw, name="withdraw"),
    path("teach/school/teachers/<int:teacher_id>/", school.teacher, name="teacher"),
    path(
        "teach/school/teachers/<int:teacher_id>/link/", school.password_link, name="password_link"
    ),
    path("teach/school/teachers/<int:teacher_id>/hand-over/", school.hand_over, name="hand_over"),
]
