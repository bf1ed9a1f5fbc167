class Scripted:
    """A Chance whose draws are written out beforehand, each counted from 1 like the face of a die."""

    def __init__(self, *faces):
        self.left = list(faces)

    def randrange(self, stop):
        assert self.left, f"an unscripted draw among {stop}"
        face = self.left.pop(0)
        assert 1 <= face <= stop, f"{face} scripted for a draw among {stop}"
        return face - 1
