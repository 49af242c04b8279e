// Addresses only: no test looks up a name.
#pragma once
#include <arpa/inet.h>

using err_t = int;
enum { ERR_OK, ERR_INPROGRESS, ERR_ARG, LWIP_DNS_ADDRTYPE_IPV4 };
template<class Found> err_t dns_gethostbyname_addrtype(const char *name, in_addr *address, Found, void *, int) {
  return inet_aton(name, address) ? ERR_OK : ERR_ARG;
}
