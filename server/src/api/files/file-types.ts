import { Field, InputType, Int, ObjectType } from 'type-graphql';

@InputType({ description: 'A file sent to the server. One over 256 KB must go by HTTP.' })
export class FileInput {
  @Field(() => String, { description: 'Its name, with the extension.' })
  name!: string;

  @Field(() => String, { description: 'Its bytes in base64: at most 5 MB before encoding.' })
  base64!: string;
}

@ObjectType('File', { description: 'A file to save.' })
export class FileType {
  @Field(() => String, { description: 'A name that is safe on any system, with the extension.' })
  name!: string;

  @Field(() => String, { description: 'Its media type, such as text/csv.' })
  mediaType!: string;

  @Field(() => String, { description: 'Its bytes in base64.' })
  base64!: string;
}

@ObjectType('SkippedRow', { description: 'A row of an imported file that was not used.' })
export class SkippedRowType {
  @Field(() => Int, { description: 'Counts from 1, as a spreadsheet shows it.' })
  row!: number;

  @Field(() => String, { description: 'Why, in a sentence.' })
  reason!: string;
}
