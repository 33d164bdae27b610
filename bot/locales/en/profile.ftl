profile-description =
    I deal Seven Card Stud for you and your friends, for play money. The table is in your group, and only you see your hidden cards.

    Add me to a group and send /poker, or send /poker here to practise.
profile-short-description = Seven Card Stud with friends, for play money. Send /poker to play.
