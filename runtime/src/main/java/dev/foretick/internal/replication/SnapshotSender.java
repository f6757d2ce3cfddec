package dev.foretick.internal.replication;

import dev.foretick.codec.BitWriter;
import dev.foretick.internal.delta.Varint;
import dev.foretick.internal.link.Link;
import dev.foretick.internal.link.Seal;
import dev.foretick.internal.link.Wire;
import dev.foretick.internal.protocol.Notice;
import dev.foretick.internal.protocol.Snapshot;
import dev.foretick.transport.Transport;

/** Fills one connection's byte budget with mail and {@linkplain Snapshot snapshots}. */
public final class SnapshotSender {
  private static final int END_BITS = 2 + Snapshot.FORM_BITS;

  private final Replicator shared;
  private final Link link;
  private final Viewer viewer;
  private final Acknowledgements acks;
  private Codebooks.Edition edition;
  private Codebooks.Edition announced;
  private long announcementEnd;
  private boolean editionParity;

  /** While both want more than the budget, mail may send as many bytes as snapshots have. */
  private int mailCredit;

  private boolean needsWholeDatagram;

  /** The last snapshot that was incomplete, or moved something that a client might extrapolate. */
  private long lastBusy = Long.MIN_VALUE;

  private int usualAge;
  private int usualGap;

  public SnapshotSender(Replicator shared, Link link, Viewer viewer) {
    this.shared = shared;
    this.link = link;
    this.viewer = viewer;
    acks = new Acknowledgements(link.sent());
    edition = shared.codebooks.initial();
    announced = edition;
  }

  public void send(long now, long tick) {
    long snapshot = tick / shared.pace.sendInterval();
    link.settle(now, tick);
    viewer.settle();
    acks.advance(snapshot);
    updateCodebooks();

    int budget = link.throttle().balance();
    int ridingLimit = needsWholeDatagram ? 0 : Link.RIDING_MAIL_BYTES;
    link.sendMail(now, tick, ridingLimit, mailCredit >= 0 ? 0 : Transport.MAX_DATAGRAM - 1);
    addMailCredit(link.throttle().balance() - budget);
    if (budget <= 0) {
      sendNothing(now, tick, snapshot);
      return;
    }
    int mailBytes = link.ridingMailBytes(ridingLimit);
    // The mail is written first, since an entry may follow the notice that announces its entity.
    BitWriter out = link.beginPlay(now, tick, mailBytes);
    collect(snapshot, tick);
    if (shared.entries.count() > 0 || mailBytes > 0) {
      write(out, budget, snapshot);
      link.send(now);
      addMailCredit(out.byteLength());
      acks.recordSent();
    } else if (link.isKeepAliveDue(now) || acks.newest() <= lastBusy) {
      // Until a client has heard that all is at rest, it would go on extrapolating.
      link.sendKeepAlive(now, tick);
      acks.recordSent();
    }
  }

  private void addMailCredit(int bytes) {
    int most = Transport.MAX_DATAGRAM;
    mailCredit = Math.max(-most, Math.min(most, mailCredit + bytes));
  }

  /** A keep-alive would claim that nothing has changed, so this is an incomplete snapshot. */
  private void sendNothing(long now, long tick, long snapshot) {
    lastBusy = snapshot;
    if (link.isQuiet(now)) {
      BitWriter out = link.beginPlay(now, tick, 0);
      shared.entries.clear(0);
      writeHeader(out, false);
      shared.entries.write(out);
      link.send(now);
    }
  }

  /** A client keeps two editions, so the next is announced only once the last is in use. */
  private void updateCodebooks() {
    if (announced.number() > edition.number()
        && link.mail().notices().hasDelivered(announcementEnd)) {
      edition = announced;
      editionParity = !editionParity;
    }
    if (announced.number() == edition.number()
        && edition.number() < shared.codebooks.latest().number()
        && viewer.entityCount() > 0) {
      announced = shared.codebooks.latest();
      BitWriter out = viewer.begin(Notice.CODEBOOKS);
      announced.writeChanges(edition, out);
      announcementEnd = link.mail().notices().add(out);
    }
  }

  private void collect(long snapshot, long tick) {
    usualAge = age(acks.mask());
    usualGap = gap(acks.mask());
    long usualTick = tick - (long) usualAge * shared.pace.sendInterval();
    long oldestUsual = usualAge == 0 ? Long.MIN_VALUE : snapshot - usualAge - usualGap;
    Roster roster = viewer.roster;
    int count = viewer.slotCount();
    shared.entries.clear(count);
    for (int slot = 0; slot < count; slot++) {
      Track track = roster.tracks[slot];
      if (track.changedAt <= roster.knownTicks[slot]) {
        continue;
      }
      if (roster.steadyFrom[slot] > oldestUsual) {
        collect(viewer.replicas()[slot], snapshot, tick);
        continue;
      }
      roster.knownTicks[slot] = usualTick;
      if (track.changedAt > usualTick) {
        add(slot, track, usualAge, usualGap);
      }
    }
  }

  private void add(int slot, Track track, int age, int gap) {
    int body = shared.encodings.of(track, edition, age, gap);
    int form = age == usualAge && gap == usualGap ? Entries.USUAL : Snapshot.AGED;
    shared.entries.add(
        slot, body, shared.encodings.isWhole(body) ? Snapshot.WHOLE : form, age, gap);
  }

  private void collect(Replica replica, long snapshot, long tick) {
    Track track = replica.track;
    long usable = replica.advance(snapshot, acks.mask());
    int age = age(usable);
    if (age > 0) {
      replica.setKnownTick(tick - (long) age * shared.pace.sendInterval());
    } else if (replica.isSurelyCoveredBy(acks.newest())) {
      replica.setKnownTick(acks.newest() * shared.pace.sendInterval());
    }
    if (track.changedAt <= replica.knownTick() || (track.isKeyframed && !isKeyDue(replica))) {
      return;
    }
    if (!replica.isAnnounced && !isAnnounced(replica)) {
      replica.uncover();
      if (link.mail().notices().hasSent(replica.noticeEnd)) {
        int whole = shared.encodings.of(track, edition, 0, 0);
        shared.entries.add(replica.slot, whole, Snapshot.EARLY, 0, 0);
      }
      return;
    }
    add(replica.slot, track, age, gap(usable));
    if (track.isKeyframed) {
      replica.keyPacket = link.sent().newest() + 1;
      replica.keyTick = tick;
    }
  }

  private boolean isAnnounced(Replica replica) {
    replica.isAnnounced = link.mail().notices().hasDelivered(replica.noticeEnd);
    return replica.isAnnounced;
  }

  /** A keyframe goes once, and again only if its packet is lost. */
  private boolean isKeyDue(Replica replica) {
    if (replica.keyTick < replica.track.changedAt) {
      return true;
    }
    if (link.sent().isAcked(replica.keyPacket)) {
      replica.setKnownTick(replica.keyTick);
      return false;
    }
    if (link.sent().isPending(replica.keyPacket)) {
      replica.uncover();
      return false;
    }
    return true;
  }

  /** Returns how far back the newest snapshot of a mask lies, or 0 if it has none. */
  private static int age(long mask) {
    return Long.numberOfTrailingZeros(mask) & (Long.SIZE - 1);
  }

  private static int gap(long mask) {
    long older = mask & (mask - 1);
    return older == 0 ? 0 : age(older) - age(mask);
  }

  private void write(BitWriter out, int budgetBytes, long snapshot) {
    Entries entries = shared.entries;
    int start = out.bitLength();
    writeHeader(out, true);
    int headerEnd = out.bitLength() + END_BITS;
    entries.write(out);
    int limit = Math.min(Wire.CAPACITY / Byte.SIZE, budgetBytes - Seal.BYTES) * Byte.SIZE;
    boolean isOverflowing = out.bitLength() > limit && entries.count() > 0;
    if (isOverflowing) {
      int second = shared.pace.perSecond() / shared.pace.sendInterval();
      entries.choose(viewer.replicas(), limit - headerEnd, Wire.CAPACITY - headerEnd, second);
      out.truncate(start);
      writeHeader(out, false);
      entries.write(out);
    }
    needsWholeDatagram = entries.isAnyTooLarge();
    review(snapshot, isOverflowing);
  }

  private void writeHeader(BitWriter out, boolean isComplete) {
    out.writeBoolean(isComplete);
    out.writeBoolean(editionParity);
    Varint.write(out, usualAge);
    Varint.write(out, usualGap);
  }

  /** Notes what became of each entry. */
  private void review(long snapshot, boolean isOverflowing) {
    Entries entries = shared.entries;
    boolean isBusy = isOverflowing;
    for (int i = 0; i < entries.count(); i++) {
      int slot = entries.slot(i);
      if (entries.isPostponed(i)) {
        Replica replica = viewer.replicas()[slot];
        // A steady replica was not moved on to this snapshot when its entry was collected.
        replica.advance(snapshot, acks.mask());
        replica.uncover();
        replica.keyTick = 0;
        replica.waited++;
        continue;
      }
      if (viewer.roster.steadyFrom[slot] == Roster.NEVER) {
        viewer.replicas()[slot].markSent();
      }
      Track track = viewer.roster.tracks[slot];
      isBusy |= !track.isKeyframed;
      if (shared.meter.isOn()) {
        shared.meter.count(track.kind.layout().name(), shared.encodings.bits(entries.body(i)));
        shared.encodings.tally(track, edition, entries.body(i), shared.meter.lanesOf(track));
      }
    }
    lastBusy = isBusy ? snapshot : lastBusy;
  }
}
