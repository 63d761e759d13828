"""What an analyst would ask of a requirement: a library of concerns, and the choice among them."""
