from games.compat.finder import install

install()
