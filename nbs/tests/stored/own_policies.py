"""Policies of a user's own, as they were when the files beside this one were stored. Never edit them."""

import risk_bandits as rb


class Alternate(rb.Policy):
    name = "alternate"

    def start(self, problem):
        return problem.arms

    @staticmethod
    def select(state, ledger, t, rng):
        return t % state

    @staticmethod
    def update(state, ledger, arm, reward):
        pass


class Backwards(Alternate):
    @staticmethod
    def select(state, ledger, t, rng):
        return -t % state


class Renamed(rb.CVaRUCB):
    name = "renamed"
