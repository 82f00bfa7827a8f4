// The server's own files. Evidence: Tokenizer and dungeondraw; foundryvtt issues 11582 and 14505.
import { PERMISSIONS } from "../core/constants.js";
import { Refusal } from "./write.js";

const EXTENSIONS = /\.(webp|png|jpe?g|svg)$/;

const parentOf = (path) => path.slice(0, path.lastIndexOf("/"));

export class FileStore {
  /** By path. A file has its `content` in base64, and a folder has none. */
  #entries;

  constructor(saved = []) {
    this.#entries = new Map(saved.map((entry) => [entry._id, entry]));
  }

  get entries() {
    return [...this.#entries.values()];
  }

  contentOf(path) {
    return this.#entries.get(path)?.content;
  }

  #isFolder(path) {
    return path === "worlds/practice-table" || (this.#entries.has(path) && this.contentOf(path) === undefined);
  }

  /** It makes one level at a time. */
  createDirectory(user, path) {
    if (user.role < PERMISSIONS.FILES_UPLOAD) throw new Refusal(`User ${user.name} may not create directories`);
    if (this.#isFolder(path)) throw new Refusal(`EEXIST: ${path}`);
    if (!this.#isFolder(parentOf(path))) throw new Refusal(`ENOENT: ${path}`);
    this.#entries.set(path, { _id: path });
    return path;
  }

  /** A refusal is `false`. */
  upload(user, path, content) {
    if (user.role < PERMISSIONS.FILES_UPLOAD || !EXTENSIONS.test(path) || !this.#isFolder(parentOf(path))) return false;
    this.#entries.set(path, { _id: path, content });
    return { path };
  }
}
