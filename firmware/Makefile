# Host builds and checks of the sentinel's core. Boards are built by ESPHome. scripts/setup-firmware installs the tools.
BUILD ?= ../.tools/firmware

CORE := $(wildcard core/*.c)
SIMULATOR := $(wildcard simulator/*.c)
UNIT := $(wildcard tests/test_*.c) tests/unit.c tests/rig.c tests/rig_engine.c
HEADERS := $(wildcard core/*.h simulator/*.h tests/*.h)
C := -std=c11 -Icore -Werror -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wvla -Wcast-qual -Wstrict-prototypes \
	-Wmissing-prototypes -Wundef
POSIX := -D_DEFAULT_SOURCE
SANITIZE := -g -O1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
CROSS := -Os -ffreestanding -isystem freestanding -isystem $(BUILD)/include -fcallgraph-info=su -Wstack-usage=512
XTENSA := xtensa-lx106-elf-gcc -mlongcalls
RISCV := riscv64-unknown-elf-gcc -march=rv32imc -mabi=ilp32

.PHONY: simulator test checked library fuzzer stack cross tidy format
simulator: $(BUILD)/homesense-simulator
checked: $(BUILD)/checked/unit $(BUILD)/checked/vectors $(BUILD)/checked/homesense-simulator
library: $(BUILD)/libhs.so
fuzzer: $(BUILD)/fuzz/fuzzer
stack: $(BUILD)/stack
cross: $(BUILD)/xtensa/core.o $(BUILD)/riscv/core.o

test: $(BUILD)/checked/unit
	$<

tidy: $(patsubst %.c,$(BUILD)/tidy/%.ok,$(CORE) $(SIMULATOR))
	clang-format --dry-run --Werror $(CORE) $(SIMULATOR) $(HEADERS) $(wildcard tests/*.c)
	printf '#include "%s"\n' $(wildcard core/*.h) | clang++ -std=c++17 -Werror -Wall -Wextra -fsyntax-only -I. -x c++ -

format:
	clang-format -i $(CORE) $(SIMULATOR) $(HEADERS) $(wildcard tests/*.c)

$(BUILD)/tidy/%.ok: %.c $(HEADERS) .clang-tidy
	clang-tidy --quiet $< -- $(C) $(POSIX)
	@mkdir -p $(@D) && touch $@

# One folder of objects for each way of compiling: its name, and the command.
define flavour
$(BUILD)/$(1)/%.o: %.c $(HEADERS) Makefile | $(BUILD)/include/sodium
	@mkdir -p $$(@D)
	$(2) $(C) -c $$< -o $$@
endef
objects = $(patsubst %.c,$(BUILD)/$(1)/%.o,$(2))
$(eval $(call flavour,plain,gcc -O2 -fPIC $(POSIX)))
$(eval $(call flavour,checked,gcc $$(SANITIZE) $(POSIX)))
$(eval $(call flavour,fuzz,clang $$(SANITIZE) -fsanitize=fuzzer-no-link $(POSIX)))
$(eval $(call flavour,xtensa,$(XTENSA) $(CROSS)))
$(eval $(call flavour,riscv,$(RISCV) $(CROSS)))

# libsodium's headers, without the rest of the host's.
$(BUILD)/include/sodium:
	@mkdir -p $(@D)
	ln -sfn "$$(pkg-config --variable=includedir libsodium)/sodium" $@

$(BUILD)/homesense-simulator: $(call objects,plain,$(CORE) $(SIMULATOR))
	gcc $^ -lsodium -lmosquitto -o $@
$(BUILD)/libhs.so: $(call objects,plain,$(CORE))
	gcc -shared $^ -lsodium -o $@
$(BUILD)/stack: $(call objects,plain,tests/stack.c)
	gcc $^ -lsodium -Wl,-z,now -o $@
$(BUILD)/checked/homesense-simulator: $(call objects,checked,$(CORE) $(SIMULATOR))
	gcc $(SANITIZE) $^ -lsodium -lmosquitto -o $@
$(BUILD)/checked/unit: $(call objects,checked,$(CORE) $(UNIT))
	gcc $(SANITIZE) $^ -lsodium -o $@
$(BUILD)/checked/vectors: $(call objects,checked,$(CORE) tests/vectors.c)
	gcc $(SANITIZE) $^ -lsodium -o $@
$(BUILD)/fuzz/fuzzer: $(call objects,fuzz,$(CORE) tests/fuzz.c tests/rig.c tests/rig_engine.c)
	clang $(SANITIZE) -fsanitize=fuzzer $^ -lsodium -o $@
$(BUILD)/xtensa/core.o: $(call objects,xtensa,$(CORE))
	$(XTENSA) -nostdlib -r $^ -o $@
$(BUILD)/riscv/core.o: $(call objects,riscv,$(CORE))
	$(RISCV) -nostdlib -r $^ -o $@
