"""Reading typed deals, lists of deals and spreadsheets."""
