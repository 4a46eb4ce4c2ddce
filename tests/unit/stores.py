from turnabout.studio.app import Studio
from turnabout.studio.records import StorageError


class MemoryStore(dict):
    full = False

    def set(self, key, value):
        if self.full:
            raise StorageError
        self[key] = value

    def remove(self, key):
        self.pop(key, None)

    def names(self):
        return list(self)


def new_studio(shared=None, address="", private=None):
    return settle(
        Studio(*(MemoryStore() if store is None else store for store in (shared, private)), address)
    )


def settle(studio):
    studio.sync()
    while studio.jobs.busy:
        studio.jobs.run(1)
        studio.sync()
    return studio
