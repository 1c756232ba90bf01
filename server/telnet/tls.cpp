#include "server/telnet/tls.hpp"

#include <fmt/format.h>
#include <openssl/err.h>
#include <openssl/ssl.h>

#include <array>
#include <new>
#include <stdexcept>

#include "server/files/files.hpp"

namespace riffle::server {
namespace {

constexpr std::size_t kLongestHandshake = 32'768;

}  // namespace

TlsContext::TlsContext(const TlsSettings& settings)
    : context_(SSL_CTX_new(TLS_server_method()), SSL_CTX_free) {
  SSL_CTX* context = context_.get();
  if (context == nullptr) throw std::bad_alloc{};
  const auto require = [](int result, const std::string& otherwise) {
    ERR_clear_error();
    if (result != 1) throw std::runtime_error(otherwise);
  };
  // These give a clearer cause than OpenSSL does for a file that is missing.
  read_file(settings.certificate, 1);
  read_file(settings.key, 1);
  SSL_CTX_set_min_proto_version(context, TLS1_2_VERSION);
  SSL_CTX_set_options(context, SSL_OP_NO_RENEGOTIATION | SSL_OP_NO_TICKET);
  SSL_CTX_set_mode(context, SSL_MODE_RELEASE_BUFFERS);
  SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_OFF);
  SSL_CTX_set_num_tickets(context, 0);
  SSL_CTX_set_default_passwd_cb(context, [](char*, int, int, void*) { return 0; });
  require(SSL_CTX_use_PrivateKey_file(context, settings.key.c_str(), SSL_FILETYPE_PEM),
          fmt::format("{} is not a PEM key with no passphrase", settings.key.string()));
  require(SSL_CTX_use_certificate_chain_file(context, settings.certificate.c_str()),
          fmt::format("{} is not a usable PEM certificate", settings.certificate.string()));
  require(SSL_CTX_check_private_key(context),
          fmt::format("the key {} does not match the certificate {}", settings.key.string(),
                      settings.certificate.string()));
}

void TlsFilter::Free::operator()(SSL* connection) const { SSL_free(connection); }

TlsFilter::TlsFilter(const TlsContext& context) : connection_(SSL_new(context.context_.get())) {
  if (!connection_) throw std::bad_alloc{};
  SSL_set_bio(connection_.get(), BIO_new(BIO_s_mem()), BIO_new(BIO_s_mem()));
  SSL_set_accept_state(connection_.get());
}

void TlsFilter::collect(std::string& wire) {
  BIO* out = SSL_get_wbio(connection_.get());
  const std::size_t start = wire.size();
  const std::size_t ready = BIO_ctrl_pending(out);
  wire.resize(start + ready);
  if (ready > 0) BIO_read(out, &wire[start], static_cast<int>(ready));
}

void TlsFilter::decrypt(std::string_view received, std::string& plain, std::string& wire) {
  SSL* connection = connection_.get();
  if (state_ == State::shaking_hands) handshake_bytes_ += received.size();
  BIO_write(SSL_get_rbio(connection), received.data(), static_cast<int>(received.size()));
  std::array<char, 1024> piece{};
  int count = 0;
  while ((count = SSL_read(connection, piece.data(), piece.size())) > 0)
    plain.append(piece.data(), static_cast<std::size_t>(count));
  const int error = SSL_get_error(connection, count);
  if (error != SSL_ERROR_WANT_READ || handshake_bytes_ > kLongestHandshake) {
    state_ = error == SSL_ERROR_ZERO_RETURN && SSL_is_init_finished(connection) == 1 ? State::ended
                                                                                     : State::failed;
    ERR_clear_error();
  } else if (SSL_is_init_finished(connection) == 1) {
    state_ = State::open;
  }
  collect(wire);
}

void TlsFilter::encrypt(std::string_view plain, std::string& wire) {
  if (plain.empty() || state_ == State::failed) return;
  if (SSL_write(connection_.get(), plain.data(), static_cast<int>(plain.size())) <= 0) {
    state_ = State::failed;
    ERR_clear_error();
  }
  collect(wire);
}

void TlsFilter::close(std::string& wire) {
  if (state_ != State::open && state_ != State::ended) return;
  SSL_shutdown(connection_.get());
  ERR_clear_error();
  collect(wire);
}

}  // namespace riffle::server
