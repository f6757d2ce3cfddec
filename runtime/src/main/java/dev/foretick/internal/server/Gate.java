package dev.foretick.internal.server;

import dev.foretick.Disconnect.Reason;
import dev.foretick.LoginRequest;
import dev.foretick.codec.BitReader;
import dev.foretick.codec.BitWriter;
import dev.foretick.codec.WireException;
import dev.foretick.internal.link.Farewell;
import dev.foretick.internal.link.Handshake;
import dev.foretick.internal.link.Session;
import dev.foretick.internal.link.Wire;
import dev.foretick.internal.protocol.Limits;
import dev.foretick.internal.protocol.Manifest;
import dev.foretick.internal.protocol.Payloads;
import dev.foretick.internal.protocol.TickRate;
import java.math.BigInteger;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The server's side of the {@link Handshake}. */
final class Gate {
  private static final long COOKIE_NANOS = Limits.MAX_TIMEOUT_SECONDS * TickRate.NANOS_PER_SECOND;
  private static final int MAX_REMEMBERED = 4096;
  private static final int ADDRESS_BUCKETS = 4096;
  private static final int BURST_SECONDS = 4;

  /** For each client that an address may have. An honest one repeats five times a second. */
  private static final int REQUESTS_PER_SECOND = 8;

  private static final int IPV6_NETWORK_BYTES = 8;

  private final Server server;
  private final ServerSettings settings;
  private final Wire wire;
  private final Manifest manifest;
  private final Cookies cookies = new Cookies();
  private final Allowance requests;
  private final Allowance logins;
  private final long origin;

  /** Kept while their cookies last, so that a repeated request is not taken for a new one. */
  private final Map<SocketAddress, Applicant> remembered = new LinkedHashMap<>();

  private final List<Applicant> waiting = new ArrayList<>();
  private long sweptAt;
  private Consumer<LoginRequest> onLogin = LoginRequest::accept;

  Gate(Server server, ServerSettings settings, Wire wire) {
    this.server = server;
    this.settings = settings;
    this.wire = wire;
    manifest = server.registry().manifest();
    origin = settings.clock().nanos();
    sweptAt = origin;
    double perAddress = settings.maxClientsPerAddress();
    requests =
        new Allowance(ADDRESS_BUCKETS, REQUESTS_PER_SECOND * perAddress, BURST_SECONDS, origin);
    logins = new Allowance(ADDRESS_BUCKETS, perAddress, BURST_SECONDS, origin);
  }

  void onLogin(Consumer<LoginRequest> callback) {
    onLogin = Objects.requireNonNull(callback, "callback");
  }

  /** Answers the wire's datagram, if it is a request. */
  void receive(long now) {
    Handshake kind = Handshake.of(wire, true);
    if (kind == null || !requests.take(hostOf(wire.sender()).hashCode(), 1, now)) {
      return;
    }
    BitReader in = Handshake.open(wire);
    long nonce = in.readBits(Long.SIZE);
    if (kind == Handshake.JOIN) {
      join(wire.sender(), nonce, in, now);
    } else if (in.readBits(Long.SIZE) == manifest.fingerprint()) {
      in.skipBits(Manifest.INDEX_BITS);
      BitWriter out = Handshake.CHALLENGE.begin(wire, nonce);
      out.writeBits(now - origin, Long.SIZE);
      out.writeBits(cookies.secret(wire.sender(), nonce, now - origin), Long.SIZE);
      out.writeBits(in.readBits(Long.SIZE), Long.SIZE);
      Handshake.CHALLENGE.send(wire, out, wire.sender());
    } else {
      BitWriter out = Handshake.MISMATCH.begin(wire, nonce);
      manifest.writePage((int) in.readBits(Manifest.INDEX_BITS), Wire.CAPACITY, out);
      Handshake.MISMATCH.send(wire, out, wire.sender());
    }
  }

  private void join(SocketAddress address, long nonce, BitReader in, long now) {
    long issuedAt = in.readBits(Long.SIZE);
    long secret = in.readBits(Long.SIZE);
    Applicant known = remembered.get(address);
    if (known != null && known.secret == secret) {
      reply(known);
      return;
    }
    boolean isProved =
        secret == cookies.secret(address, nonce, issuedAt)
            && now - origin - issuedAt < COOKIE_NANOS;
    boolean isSuperseded = known != null && known.issuedAt > issuedAt;
    if (!isProved || isSuperseded || !logins.take(hostOf(address).hashCode(), 1, now)) {
      return;
    }
    waiting.remove(known);
    Object token = null;
    Farewell refusal = refusalForWantOfRoom(address);
    try {
      token = server.payloads().readToken(in);
    } catch (WireException e) {
      refusal = Farewell.violation(e);
    }
    Applicant applicant =
        new Applicant(address, nonce, secret, issuedAt, now, token, server.registry());
    remember(applicant);
    if (refusal == null) {
      askGame(applicant);
    } else {
      applicant.refuse(refusal);
    }
    if (!settle(applicant)) {
      waiting.add(applicant);
      reply(applicant);
    }
  }

  private void remember(Applicant applicant) {
    remembered.remove(applicant.address());
    remembered.put(applicant.address(), applicant);
    Iterator<Applicant> oldest = remembered.values().iterator();
    while (remembered.size() > MAX_REMEMBERED && oldest.hasNext()) {
      if (oldest.next().verdict() != null) {
        oldest.remove();
      }
    }
  }

  private void askGame(Applicant applicant) {
    try {
      onLogin.accept(applicant);
    } catch (Throwable e) {
      server.errors().threw("onLogin", null, e);
      applicant.refuse(new Farewell(Reason.REFUSED, "The server could not check the login."));
    }
  }

  /** Acts on the answers that the game has given since the last call. */
  void update(long now) {
    for (int i = 0; i < waiting.size(); i++) {
      Applicant applicant = waiting.get(i);
      if (now - applicant.appliedAt > settings.timeoutNanos()) {
        applicant.refuse(new Farewell(Reason.REFUSED, "The server took too long over the login."));
      }
      if (settle(applicant)) {
        waiting.remove(i--);
      }
    }
  }

  /** Lets go of ended connections, and forgets the applicants whose cookies have run out. */
  void sweep(long now) {
    if (now - sweptAt > TickRate.NANOS_PER_SECOND) {
      sweptAt = now;
      remembered.values().forEach(Applicant::shrink);
      remembered.values().removeIf(applicant -> now - applicant.appliedAt > 2 * COOKIE_NANOS);
    }
  }

  /** Turns away all who are still waiting. */
  void close(Farewell farewell) {
    for (Applicant applicant : waiting) {
      refuse(applicant, farewell);
    }
  }

  private boolean settle(Applicant applicant) {
    Applicant.Verdict verdict = applicant.verdict();
    if (verdict == null) {
      return false;
    }
    Peer peer = verdict.refusal() == null ? server.admit(applicant) : null;
    applicant.peer = peer;
    reply(applicant);
    if (peer != null) {
      server.welcome(peer);
    }
    return true;
  }

  private void reply(Applicant applicant) {
    Applicant.Verdict verdict = applicant.verdict();
    Peer peer = applicant.peer;
    Farewell refusal = peer != null ? peer.farewell() : verdict == null ? null : verdict.refusal();
    if (refusal != null) {
      refuse(applicant, refusal);
    } else if (peer == null || verdict == null) {
      Handshake.WAIT.send(wire, Handshake.WAIT.begin(wire, applicant.nonce), applicant.address());
    } else {
      BitWriter out = Handshake.ACCEPT.begin(wire, applicant.nonce);
      peer.session().write(out);
      // If the first answer was lost, the client must not set its clock by that one's tick.
      out.writeBits(server.currentTick() - peer.session().tick(), Session.AGE_BITS);
      Payloads.writeBytes(verdict.token(), out);
      Handshake.ACCEPT.send(wire, out, applicant.address());
    }
  }

  private void refuse(Applicant applicant, Farewell farewell) {
    BitWriter out = Handshake.REFUSE.begin(wire, applicant.nonce);
    farewell.write(out);
    Handshake.REFUSE.send(wire, out, applicant.address());
  }

  /** Those who wait hold a place, and one that would be replaced does not. */
  private @Nullable Farewell refusalForWantOfRoom(SocketAddress address) {
    List<SocketAddress> others = new ArrayList<>();
    server.connections().forEach(connection -> others.add(connection.address()));
    waiting.forEach(applicant -> others.add(applicant.address()));
    others.removeIf(address::equals);
    if (others.size() >= settings.maxClients()) {
      return new Farewell(Reason.SERVER_FULL, "The server is full.");
    }
    Object host = hostOf(address);
    others.removeIf(other -> !hostOf(other).equals(host));
    return others.size() >= settings.maxClientsPerAddress()
        ? new Farewell(Reason.SERVER_FULL, "Too many players are connected from this address.")
        : null;
  }

  /** One customer gets a whole IPv6 network, so all of it counts as one address. */
  private static Object hostOf(SocketAddress address) {
    if (address instanceof InetSocketAddress inet && !inet.isUnresolved()) {
      byte[] bytes = inet.getAddress().getAddress();
      return new BigInteger(1, Arrays.copyOf(bytes, Math.min(bytes.length, IPV6_NETWORK_BYTES)));
    }
    return address;
  }
}
