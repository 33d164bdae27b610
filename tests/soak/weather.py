"""The faults of a night. Each begins at a random moment, and puts itself right."""

from dataclasses import replace

SUSPENSIONS = (20, 40, 100, 600, 7200)


class Weather:
    def __init__(self, night):
        self.night, self.rng = night, night.rng
        self.stormy = True

    def begin(self):
        if self.stormy:
            self.night.after(self.rng.expovariate(1 / 60), self.begin)
            kinds = (self._crash, self._outage, self._flakiness, self._flood, self._full_disk)
            [fault] = self.rng.choices(
                (*kinds, self._suspend, self._delete, self._remove), (3, 1, 2, 3, 1, 1, 2, 0.3)
            )
            fault(self.rng.choice(list(self.night.networks.values())))

    def _for_a_while(self, seconds, undo):
        self.night.troubled_until = max(self.night.troubled_until, self.night.clock.now() + seconds)
        self.night.after(seconds, undo)

    def _crash(self, _):
        self.night.machine.steps_left = self.rng.randrange(200)

    def _suspend(self, _):
        self.night.suspend(self.rng.choice(SUSPENSIONS))

    def _outage(self, network):
        if network.up:
            self.night.met["outages"] += 1
            self.night.connect(network, up=False)
            self._for_a_while(
                self.rng.uniform(5, 120), lambda: self.night.connect(network, up=True)
            )

    def _flakiness(self, network):
        network.flakiness = self.rng.choice((0.1, 0.3, 1.0))
        self._for_a_while(self.rng.uniform(5, 90), lambda: setattr(network, "flakiness", 0))

    def _flood(self, network):
        seconds = self.rng.uniform(5, 140)
        if addresses := list(network.posts):
            lane = network.budget(self.rng.choice(addresses)).lane
            network.floods.setdefault(lane, self.night.clock.now() + seconds)
            self._for_a_while(seconds, lambda: network.floods.pop(lane, None))

    def _full_disk(self, _):
        machine = self.night.machine
        machine.disk_failures = self.rng.choice((0.05, 0.3, 1.0))
        self._for_a_while(self.rng.uniform(1, 70), lambda: setattr(machine, "disk_failures", 0))

    def _delete(self, network):
        """A moderator deletes the newest message."""
        if chats := [posts for at, posts in network.posts.items() if posts and not at.private]:
            self.rng.choice(chats).popitem()

    def _remove(self, network):
        """The bot is thrown out of a chat, and later let back in."""
        if chats := [at for at in network.posts if not at.private]:
            chat = replace(self.rng.choice(chats), channel="")
            self.night.met["removals"] += 1
            self.night.lost.add(chat)
            network.closed.add(chat)
            if self.rng.random() < 0.5:
                self.night.start(self.night.app.desk.removed(chat))
            self._for_a_while(self.rng.uniform(30, 120), lambda: network.closed.discard(chat))
