"""What the text around some words says of them."""
