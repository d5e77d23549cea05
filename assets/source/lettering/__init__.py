"""The bitmap fonts, the logo and the icon."""
