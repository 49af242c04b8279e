/* Prints the most stack that any of the core's calls into libsodium takes on this machine, in bytes. */
#include <sodium.h>
#include <stdio.h>
#include <string.h>
#include <ucontext.h>

enum { PAINT = 0xA5 };

static uint8_t stack[65536];

/* Without sodium_init(), as on a board, these are the portable versions. */
static void work(void) {
    static uint8_t key[32] = {9}, nonce[12], packet[1023];
    crypto_hash_sha256(packet, packet, sizeof packet);
    crypto_aead_chacha20poly1305_ietf_encrypt(packet, NULL, packet, 993, key, sizeof key, NULL, nonce, key);
    if (crypto_aead_chacha20poly1305_ietf_decrypt(packet, NULL, NULL, packet, 1009, key, sizeof key, nonce, key) ||
        crypto_scalarmult_curve25519(packet, key, key)) {
        abort();
    }
}

int main(void) {
    ucontext_t here, there;
    work(); /* Once on the usual stack, so that the dynamic linker's is not counted. */
    memset(stack, PAINT, sizeof stack);
    getcontext(&there);
    there.uc_stack = (stack_t){.ss_sp = stack, .ss_size = sizeof stack};
    there.uc_link = &here;
    makecontext(&there, work, 0);
    swapcontext(&here, &there);
    size_t untouched = 0;
    while (stack[untouched] == PAINT) {
        untouched++;
    }
    printf("%zu\n", sizeof stack - untouched);
    return 0;
}
