import os

import django

from classroom.site.application import Application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "classroom.settings")

django.setup(set_prefix=False)
application = Application()
