web: dejacrash web --separate --host 0.0.0.0
worker: dejacrash worker --separate
