/* libsodium's headers include this, and use nothing from it. */
