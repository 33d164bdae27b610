"""Drawing. Each picture is plain data with a `draw` method that returns a PNG.

Pictures are 720 pixels wide and made to be read at 300. They are composed from cached sprites
directly in one fixed palette, so nothing is blended or quantised on the way out.
"""
