"""Drawing. Each picture is plain data with a `draw` method that returns a PNG.

Pictures are 720 pixels wide and made to be read at 300. They are composed from cached sprites
and saved in one fixed palette, which keeps them small and their colours steady between redraws.
"""
