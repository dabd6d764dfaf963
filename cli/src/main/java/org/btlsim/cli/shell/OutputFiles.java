package org.btlsim.cli.shell;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.btlsim.scenarios.text.Inputs;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.input.Place;

/**
 * Replaces files together. Each is first written in full beside its target, so an error, a full disk or Ctrl-C leaves
 * the earlier files as they were. A file keeps its owner, group, mode and links.
 */
final class OutputFiles implements AutoCloseable {
    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private record Draft(String name, Path file, Path target) {}

    /** As many as Linux follows. */
    private static final int MOST_LINKS = 40;

    private final Inputs inputs;
    private final List<Draft> drafts = new ArrayList<>();
    private final Thread onInterrupt = new Thread(this::discard);
    private boolean isDiscarded;

    OutputFiles(Inputs inputs) {
        this.inputs = inputs;
        Runtime.getRuntime().addShutdownHook(onInterrupt);
    }

    /** Prepares a file of results, which must not take the place of an input. */
    void stage(String name, Content content) {
        stage(name, content, false);
    }

    /** Prepares a new version of a user's file, made from its old content. It may be one of the inputs. */
    void stageEdit(String name, Content content) {
        stage(name, content, true);
    }

    private void stage(String name, Content content, boolean isEdit) {
        try (OutputStream out = new BufferedOutputStream(openDraft(name, target(name, isEdit)))) {
            content.writeTo(out);
        } catch (IOException e) {
            throw unwritable(name, e);
        } catch (UncheckedIOException e) {
            throw unwritable(name, requireNonNull(e.getCause()));
        } catch (BadInputException e) {
            throw e.at(Place.of(name));
        }
    }

    /** The file behind any symbolic links, whether or not it exists yet, so that the links survive. */
    private Path target(String name, boolean isEdit) throws IOException {
        Path path = inputs.resolve(name).toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(path); links++) {
            if (links == MOST_LINKS) {
                throw new BadInputException("this symbolic link leads in a circle", "mend it, or choose another name");
            }
            path = path.resolveSibling(Files.readSymbolicLink(path));
        }
        if (!Files.exists(path)) {
            return path;
        }
        if (!Files.isRegularFile(path)) {
            throw new BadInputException("this is not an ordinary file", "choose another name");
        }
        if (!isEdit && inputs.hasOpened(path)) {
            throw new BadInputException("the output would replace an input", "choose another name");
        }
        if (!Files.isWritable(path)) {
            throw new AccessDeniedException(name);
        }
        return path;
    }

    private synchronized OutputStream openDraft(String name, Path target) throws IOException {
        if (isDiscarded) {
            return OutputStream.nullOutputStream();
        }
        Path file = target.resolveSibling(
                ".btlsim-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
        drafts.add(new Draft(name, file, target));
        if (!Files.isReadable(target)) {
            return Files.newOutputStream(file, StandardOpenOption.CREATE_NEW);
        }
        // A copy takes over the owner, group, mode and access list, as far as this user may give them.
        Files.copy(target, file, StandardCopyOption.COPY_ATTRIBUTES);
        file.toFile().setWritable(true);
        return Files.newOutputStream(file);
    }

    /** Synchronized, so that Ctrl-C comes before all of the changes or after them. */
    synchronized void commit() {
        for (Draft draft : drafts) {
            try {
                if (canTakeItsPlace(draft)) {
                    Files.move(draft.file(), draft.target(), StandardCopyOption.ATOMIC_MOVE);
                } else {
                    overwrite(draft);
                }
            } catch (IOException e) {
                throw unwritable(draft.name(), e);
            }
        }
    }

    /** A rename is atomic, but it would split hard links, and lose an owner or group that the draft could not get. */
    private static boolean canTakeItsPlace(Draft draft) throws IOException {
        if (!Files.exists(draft.target())
                || !draft.file().getFileSystem().supportedFileAttributeViews().contains("unix")) {
            return true;
        }
        String kept = "unix:uid,gid,mode,nlink";
        return Files.readAttributes(draft.file(), kept).equals(Files.readAttributes(draft.target(), kept));
    }

    /** The file grows before anything in it changes, so that a full disk leaves it as it was. */
    private static void overwrite(Draft draft) throws IOException {
        try (FileChannel from = FileChannel.open(draft.file());
                FileChannel to = FileChannel.open(draft.target(), StandardOpenOption.WRITE)) {
            long oldSize = to.size();
            try {
                copy(from, to, oldSize, from.size());
            } catch (IOException e) {
                to.truncate(oldSize);
                throw e;
            }
            copy(from, to, 0, Math.min(oldSize, from.size()));
            to.truncate(from.size());
        }
    }

    private static void copy(FileChannel from, FileChannel to, long start, long end) throws IOException {
        long at = start;
        while (at < end) {
            at += from.transferTo(at, end - at, to.position(at));
        }
    }

    private static BadInputException unwritable(String name, IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return new BadInputException(Place.of(name), "its directory does not exist", "create that first");
        }
        String why = cause instanceof AccessDeniedException
                ? "permission denied"
                : cause instanceof FileSystemException system ? system.getReason() : cause.getMessage();
        return new BadInputException(
                Place.of(name), "the file cannot be written (" + why + ")", "choose a writable place with free space");
    }

    private synchronized void discard() {
        isDiscarded = true;
        drafts.forEach(draft -> draft.file().toFile().delete());
        drafts.clear();
    }

    @Override
    public void close() {
        discard();
        try {
            Runtime.getRuntime().removeShutdownHook(onInterrupt);
        } catch (IllegalStateException alreadyExiting) {
            // The hook has nothing left to do.
        }
    }
}
