words = ["otter", "heron", "badger", "newt"]
