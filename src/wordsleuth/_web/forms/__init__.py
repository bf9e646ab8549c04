"""Reading the forms that several pages share."""
