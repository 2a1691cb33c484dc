export { mayRetry, toFailure } from '@/api/failure.ts';
export { type Load, useAsk, useLoad, useMutate, whenAnswered } from '@/api/hooks.ts';
export { type Paged, usePaged } from '@/api/paging.ts';
export { RecallNightError } from '@/api/sdk.ts';
export { readStored, writeStored } from '@/api/storage.ts';
export { setToken } from '@/api/token.ts';
export { givenNameOf, useNameOfSeat, usePlayAs } from '@/session/guest.ts';
export { useSignInAddress } from '@/session/return-address.ts';
export { useSession } from '@/session/session.tsx';
export { useAddress } from './address.ts';
export { Avatar } from './avatar.tsx';
export { Button, ButtonLink, IconButton } from './button.tsx';
export { CardFan, NumberCard } from './cards.tsx';
export { BarChart, LineChart } from './chart.tsx';
export { Choice, Switch } from './choice.tsx';
export { classes } from './classes.ts';
export { useConfirm } from './confirm.tsx';
export { type Column, DataTable } from './data-table.tsx';
export { Dialog, DialogActions } from './dialog.tsx';
export * from './field.tsx';
export { downloadBlob, downloadFile, FilePicker, toFileInput } from './files.tsx';
export { Form, FormActions, SubmitButton } from './form.tsx';
export * from './format.ts';
export { Item, ItemList } from './item-list.tsx';
export { Grid, Panel, Row, Section, Stack, Stat, Stats, Text } from './layout.tsx';
export { useLinkSecret } from './link-secret.ts';
export { Link } from './link.tsx';
export { Logo } from './logo.tsx';
export { Menu, type MenuItem } from './menu.tsx';
export { Badge, Notice, type Tone } from './notice.tsx';
export { BarePage, Page } from './page.tsx';
export { chooseAddress, usePublicAddress, usePublicUrl } from './public-url.ts';
export { RequireSignIn } from './require-sign-in.tsx';
export { CopyButton, CopyField, QrCode } from './share.tsx';
export {
  EmptyState,
  ErrorState,
  IfStillSignedIn,
  Loaded,
  Loading,
  NotFound,
  PagedList,
} from './states.tsx';
export { type Tab, Tabs, useTab } from './tabs.tsx';
export { ThemeSwitch } from './theme-switch.tsx';
export { toast, toastFailure } from './toast.tsx';
export { useSettled } from './use-settled.ts';
