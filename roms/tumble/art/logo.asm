; The TUMBLE logo.
