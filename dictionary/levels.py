from django.db import models
from django.utils.translation import gettext_lazy as _


class Level(models.IntegerChoices):
    BEGINNER = 1, _("Beginner (A1)")
    ELEMENTARY = 2, _("Elementary (A2)")
    INTERMEDIATE = 3, _("Intermediate (B1)")
