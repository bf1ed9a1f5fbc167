"""Django's and allauth's messages that players meet, named here so that our catalogue can word them.

Why: their stock Spanish is formal (usted), and the site's is not. Only `beargames messages` reads this file.
"""

from django.utils.translation import gettext_noop

gettext_noop("Forgot your password?")
gettext_noop("The email address and/or password you specified are not correct.")
gettext_noop("The username and/or password you specified are not correct.")
gettext_noop("Too many failed login attempts. Try again later.")
gettext_noop("Username can not be used. Please use other username.")
gettext_noop("Please type your current password.")
gettext_noop("You must type the same password each time.")
gettext_noop("You have signed out.")
gettext_noop("Enter a valid email address.")
gettext_noop("Enter a valid username. This value may contain only letters, numbers, and @/./+/-/_ characters.")
gettext_noop("Enter a whole number.")
gettext_noop("Ensure this value is less than or equal to %(limit_value)s.")
gettext_noop("Ensure this value is greater than or equal to %(limit_value)s.")
gettext_noop("Select a valid choice. %(value)s is not one of the available choices.")
