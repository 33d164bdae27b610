## Terms, planned nights, rulings and chops

