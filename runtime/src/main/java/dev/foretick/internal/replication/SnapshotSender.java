package dev.foretick.internal.replication;

import dev.foretick.codec.BitWriter;
import dev.foretick.internal.delta.Varint;
import dev.foretick.internal.frame.Blob;
import dev.foretick.internal.link.Link;
import dev.foretick.internal.link.ReliableSender;
import dev.foretick.internal.link.Seal;
import dev.foretick.internal.link.Wire;
import dev.foretick.internal.protocol.Notice;
import dev.foretick.internal.protocol.Snapshot;
import dev.foretick.transport.Transport;
import java.util.Arrays;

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

  /** The newest snapshot that was ever the usual baseline. */
  private long usualBaseline;

  /** The replicas that have an entry in this snapshot, and are not steady. */
  private Replica[] irregular = new Replica[12];

  private int irregularCount;

  public SnapshotSender(Replicator shared, Link link, Viewer viewer) {
    this.shared = shared;
    this.link = link;
    this.viewer = viewer;
    acks = new Acknowledgements(link.sent());
    edition = shared.codebooks.initial();
    announced = edition;
  }

  public int prefetchPreparing() {
    return acks.prefetch() + link.prefetchSending() + viewer.prefetch();
  }

  int prefetch() {
    int sum = link.prefetchSending() + (int) viewer.roster.unsteady[0];
    for (int i = 0; i < irregularCount; i++) {
      sum += irregular[i].prefetch();
    }
    return sum;
  }

  /** Takes in acknowledgements, and returns a key that is equal for equal usual entries. */
  long prepare(long now, long tick) {
    link.settle(now, tick);
    viewer.settle();
    acks.advance(shared.archive.snapshot);
    updateCodebooks();
    usualAge = age(acks.mask());
    usualGap = gap(acks.mask());
    if (usualAge > 0) {
      usualBaseline = shared.archive.snapshot - usualAge;
    } else {
      for (int slot = 0; slot < viewer.slotCount(); slot++) {
        viewer.roster.unsettle(slot, usualBaseline);
      }
    }
    return Encodings.key(edition, usualAge, usualGap);
  }

  void wantUsualEntries() {
    if (link.throttle().balance() > 0) {
      shared.usual.want(viewer.roster.tracks, viewer.slotCount());
    }
  }

  void writeUsualEntries() {
    shared.usual.write(edition, usualAge, usualGap);
  }

  void send(long now, long tick) {
    if (viewer.isClosed()) {
      return;
    }
    long snapshot = shared.archive.snapshot;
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
    collect(snapshot);
    if (write(out, budget) || mailBytes > 0) {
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
      shared.entries.begin(viewer.roster, 0);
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

  /** Finds the entries of the replicas that are not steady. */
  private void collect(long snapshot) {
    Roster roster = viewer.roster;
    shared.entries.begin(roster, viewer.slotCount());
    irregularCount = 0;
    for (int word = 0; word < Blob.wordCount(viewer.slotCount()); word++) {
      for (long left = roster.unsteady[word]; left != 0; left &= left - 1) {
        int slot = word * Long.SIZE + Long.numberOfTrailingZeros(left);
        if (shared.archive.changedAt(~roster.tracks[slot]) > roster.knownAt[slot]) {
          shared.entries.set(slot, entryOf(viewer.replicas()[slot], snapshot));
        }
      }
    }
  }

  private long entryOf(Replica replica, long snapshot) {
    Track track = replica.track;
    replica.advance(snapshot);
    if (!replica.isAnnounced) {
      ReliableSender notices = link.mail().notices();
      if (!notices.hasDelivered(replica.noticeEnd)) {
        return earlyEntryOf(replica);
      }
      replica.announce(acks.firstSince(notices.deliveredBy()));
    }
    long usable = replica.usable(acks.mask());
    int age = age(usable);
    if (age > 0) {
      replica.setKnownAt(snapshot - age);
    } else if (replica.isSurelyCoveredBy(acks.newest())) {
      replica.setKnownAt(acks.newest());
    }
    boolean isKeyframed = track.shelf.isKeyframed;
    if (track.changedAt() <= replica.knownAt() || (isKeyframed && !isKeyDue(replica))) {
      return Entries.NONE;
    }
    if (isKeyframed) {
      replica.keyPacket = link.sent().newest() + 1;
      replica.keySnapshot = snapshot;
    }
    int gap = gap(usable);
    int body = shared.encodings.of(track, edition, age, gap);
    int form = age == usualAge && gap == usualGap ? Entries.USUAL : Snapshot.AGED;
    return noteIrregular(replica, body, shared.encodings.isWhole(body) ? Snapshot.WHOLE : form);
  }

  /** The client passes this entry by unless the notice has reached it. */
  private long earlyEntryOf(Replica replica) {
    if (!link.mail().notices().hasSent(replica.noticeEnd)) {
      replica.uncover();
      return Entries.NONE;
    }
    return noteIrregular(
        replica, shared.encodings.of(replica.track, edition, 0, 0), Snapshot.EARLY);
  }

  private long noteIrregular(Replica replica, int encoding, int form) {
    if (irregularCount == irregular.length) {
      irregular = Arrays.copyOf(irregular, 2 * irregularCount);
    }
    irregular[irregularCount++] = replica;
    return Entries.of(encoding, form);
  }

  /** A keyframe goes once, and again only if its packet is lost. */
  private boolean isKeyDue(Replica replica) {
    if (replica.keySnapshot < replica.track.changedAt()) {
      return true;
    }
    if (link.sent().isAcked(replica.keyPacket)) {
      replica.setKnownAt(replica.keySnapshot);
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

  /** Returns whether any replica had an entry, whether or not there was room for it. */
  private boolean write(BitWriter out, int budgetBytes) {
    Entries entries = shared.entries;
    int start = out.bitLength();
    writeHeader(out, true);
    int headerEnd = out.bitLength() + END_BITS;
    int count = entries.write(out);
    // Steady replicas are never keyframed.
    lastBusy = count > irregularCount ? shared.archive.snapshot : lastBusy;
    int limit = Math.min(Wire.CAPACITY / Byte.SIZE, budgetBytes - Seal.BYTES) * Byte.SIZE;
    needsWholeDatagram = false;
    if (out.bitLength() > limit && count > 0) {
      int second = shared.pace.perSecond() / shared.pace.sendInterval();
      needsWholeDatagram =
          entries.choose(
              this, viewer.replicas(), limit - headerEnd, Wire.CAPACITY - headerEnd, second);
      lastBusy = shared.archive.snapshot;
      out.truncate(start);
      writeHeader(out, false);
      entries.write(out);
    }
    if (shared.meter.isOn()) {
      meter();
    }
    reviewIrregular();
    return count > 0;
  }

  private void writeHeader(BitWriter out, boolean isComplete) {
    out.writeBoolean(isComplete);
    out.writeBoolean(editionParity);
    Varint.write(out, usualAge);
    Varint.write(out, usualGap);
  }

  /** Notes that there is no room for a replica's entry. */
  void postpone(Replica replica) {
    viewer.roster.unsettle(replica.slot, usualBaseline);
    // A steady replica was not moved on to this snapshot when its entry was collected.
    replica.advance(shared.archive.snapshot);
    replica.uncover();
    replica.keySnapshot = 0;
    replica.waited++;
  }

  /** Notes which replicas that were not steady have had their entry, and which are steady now. */
  private void reviewIrregular() {
    for (int i = 0; i < irregularCount; i++) {
      Replica replica = irregular[i];
      if (shared.entries.get(replica.slot) == Entries.NONE) {
        continue;
      }
      replica.waited = 0;
      if (!replica.track.shelf.isKeyframed) {
        lastBusy = shared.archive.snapshot;
        if (replica.isAnnounced
            && usualAge > 0
            && replica.isSurelyCoveredBy(usualBaseline - usualGap)) {
          viewer.roster.settle(replica.slot);
        }
      }
    }
  }

  private void meter() {
    Encodings encodings = shared.encodings;
    for (int slot = 0; slot < viewer.slotCount(); slot++) {
      long entry = shared.entries.get(slot);
      if (entry == Entries.NONE) {
        continue;
      }
      int age = usualAge;
      int gap = usualGap;
      if (!Entries.isShort(entry)) {
        int encoding = Entries.encoding(entry);
        age = encodings.isWhole(encoding) ? 0 : encodings.age(encoding);
        gap = encodings.gap(encoding);
      }
      Track track = viewer.replicas()[slot].track;
      shared.meter.count(track.shelf.kind.layout().name(), shared.entries.bodyBits(slot));
      encodings.tally(track, edition, age, gap, shared.meter.lanesOf(track));
    }
  }
}
