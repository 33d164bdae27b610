"""Going on after stored values are lost, or a stored hand cannot be continued."""
